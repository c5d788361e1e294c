# Recipe: ours. It sets the keys that paper.yaml sets, since a trained model's train.yaml
# states that model's own recipe. Keep the values equal to those in train.yaml.
generator_name: tissue
style_encoder_name: histogram
loss_weights: {reconstruction: 10, cycle: 10, adversarial: 1, content: 1, style: 5, content_adversarial: 1, structure: 10}
