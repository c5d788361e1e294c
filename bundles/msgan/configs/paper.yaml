# Recipe: the paper's.
generator_name: autoencoder
style_encoder_name: learned
loss_weights: {reconstruction: 10, cycle: 10, adversarial: 1, content: 1, style: 1, content_adversarial: 1, structure: 0}
