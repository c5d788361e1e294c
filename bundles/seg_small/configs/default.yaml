# Recipe: ours. It sets the keys that paper.yaml sets, since a trained model's train.yaml
# states that model's own recipe. Keep the values equal to those in train.yaml.
overview_prob: 0.06
inferer_name: tiles
clean_up: true
warm_start: true
shares: {ct: 0.6, mr: 0.3, synthetic: 0.1}
augmentation_name: appearance
optimizer_name: muon
mirror_prob: 0.0
