# Budget: a laptop. With a hundredth of the paper's steps, the rates are higher and the average is shorter.
spacing: [2.5, 2.5, 6.0]
slice_size: 128
width: 16
discriminator_scales: 2
discriminator_layers: 4
content_discriminator_layers: 2
epochs: 12
epoch_length: 250
generator_rate: 4.0e-4
discriminator_rate: 8.0e-4
average_decay: 0.99
