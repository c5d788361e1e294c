# Budget: with the other stages, 20 minutes of a fast GPU.
spacing: [1.5, 1.5, 4.0]
slice_size: 256
width: 32
discriminator_scales: 3
discriminator_layers: 4
content_discriminator_layers: 2
epochs: 8
epoch_length: 200
batch_size: 3
generator_rate: 4.0e-4
discriminator_rate: 8.0e-4
average_decay: 0.99
