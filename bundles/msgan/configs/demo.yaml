# Budget: a minute, for phantoms.
spacing: [6.0, 6.0, 12.0]
slice_size: 64
width: 8
discriminator_scales: 1
discriminator_layers: 3
content_discriminator_layers: 1
epochs: 10
epoch_length: 30
generator_rate: 2.0e-3
discriminator_rate: 1.0e-3
average_decay: 0.9
