"""Training with stock MONAI: cached volumes, and nnU-Net's augmentation from stock transforms."""

import math
from pathlib import Path
from typing import Any

import torch
from monai import transforms as t
from monai.data import CacheDataset, DataLoader
from monai.losses import DeepSupervisionLoss, DiceCELoss
from torch.utils.data import RandomSampler

from benchmarks.harness.clock import CUDA, DEVICE, StepClock
from benchmarks.peers.monai_network import dynunet

BOTH, MODES = ("image", "label"), ("bilinear", "nearest")


def transforms(settings: dict[str, Any]) -> t.Compose:
    patch, blur = settings["patch_size"], (0.5, 1)
    return t.Compose(
        [
            t.LoadImaged(BOTH, ensure_channel_first=True),
            t.Orientationd(BOTH, "RAS"),
            t.Spacingd(BOTH, settings["spacing"], mode=MODES),
            t.NormalizeIntensityd("image"),
            t.SpatialPadd(BOTH, patch),
            t.FgBgToIndicesd("label"),
            t.RandCropByPosNegLabeld(
                BOTH, "label", patch, pos=1, neg=2, fg_indices_key="label_fg_indices", bg_indices_key="label_bg_indices"
            ),
            # Rotation and scaling, each at 0.2, in one resampling.
            t.RandAffined(
                BOTH,
                patch,
                0.36,
                rotate_range=(0, 0, math.pi),
                scale_range=[(-0.3, 0.4)] * 3,
                mode=MODES,
                cache_grid=True,
            ),
            t.RandGaussianNoised("image", prob=0.1, std=0.1),
            t.RandGaussianSmoothd("image", blur, blur, blur, prob=0.2),
            t.RandScaleIntensityd("image", 0.25, prob=0.15),
            t.RandScaleIntensityFixedMeand("image", 0.25, preserve_range=True, prob=0.15),
            t.RandSimulateLowResolutiond("image", prob=0.25, zoom_range=(0.5, 1)),
            t.RandAdjustContrastd("image", prob=0.1, gamma=(0.7, 1.5), invert_image=True, retain_stats=True),
            t.RandAdjustContrastd("image", prob=0.3, gamma=(0.7, 1.5), retain_stats=True),
            *(t.RandFlipd(BOTH, settings["mirror_prob"], axis) for axis in range(3)),
            t.SelectItemsd(BOTH),
            t.EnsureTyped(BOTH, dtype=(torch.float32, torch.uint8), track_meta=False),
        ]
    )


def step_seconds(*, settings: dict[str, Any], cts: str, workers: int, timing: dict[str, int]) -> float:
    torch.backends.cudnn.benchmark = True
    files = zip(sorted(Path(cts, "imagesTr").iterdir()), sorted(Path(cts, "labelsTr").iterdir()), strict=True)
    cases = [{"image": image, "label": label} for image, label in files]
    dataset = CacheDataset(cases, transforms(settings), copy_cache=False)
    sampler = RandomSampler(dataset, replacement=True, num_samples=10**9)
    loader = DataLoader(dataset, workers, batch_size=settings["batch_size"], sampler=sampler, pin_memory=CUDA)
    batches = iter(loader)

    heads = len(settings["strides"]) - 3
    network = dynunet(settings, deep_supervision=True, deep_supr_num=heads, deep_supr_output="list").to(DEVICE)
    loss_function = DeepSupervisionLoss(
        DiceCELoss(include_background=False, to_onehot_y=True, softmax=True, batch=True)
    )
    optimizer = torch.optim.SGD(network.parameters(), 0.01, momentum=0.99, nesterov=True, weight_decay=3e-5)
    scaler = torch.GradScaler(enabled=CUDA)

    def step() -> None:
        batch = next(batches)
        images, labels = (batch[key].to(DEVICE, non_blocking=True) for key in BOTH)
        optimizer.zero_grad()
        with torch.autocast(DEVICE.type, enabled=CUDA):
            loss = loss_function(network(images), labels)
        scaler.scale(loss).backward()
        scaler.unscale_(optimizer)
        torch.nn.utils.clip_grad_norm_(network.parameters(), 12)
        scaler.step(optimizer)
        scaler.update()

    return StepClock(**timing).time(step)
