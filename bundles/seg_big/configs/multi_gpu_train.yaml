# Trains on all of torchrun's processes. Run it over train.yaml. Each takes `batch_size` patches, and they share the steps.

device: {_target_: abdomri.bundle.ranks.join}
rank: {_target_: abdomri.bundle.ranks.rank, _requires_: "@device"}
train::trainer::network: {_target_: torch.nn.parallel.DistributedDataParallel, module: "@network"}
