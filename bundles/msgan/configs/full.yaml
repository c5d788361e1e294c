# Budget: the paper's figures.
spacing: [1.0, 1.0, 4.0]
slice_size: 512
width: 32
discriminator_scales: 3
discriminator_layers: 5
content_discriminator_layers: 4
epochs: 100
epoch_length: null
generator_rate: 1.0e-4
discriminator_rate: 2.0e-4
average_decay: 0.999
