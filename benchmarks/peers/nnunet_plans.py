"""One of our plans as nnU-Net's. Its arrays are in z, y, x order; whatever we do not set is its planner's default."""

from typing import Any

CONFIGURATION = "3d_fullres"
DATASET = {
    "channel_names": {"0": "MR"},
    "labels": {"background": 0} | {f"organ{number}": number for number in range(1, 14)},
    "file_ending": ".nii.gz",
}


def plans(settings: dict[str, Any]) -> dict[str, Any]:
    stages, convolutions = len(settings["strides"]), 3 if settings["name"] == "seg_big" else 2
    architecture = {
        "network_class_name": "dynamic_network_architectures.architectures.unet.PlainConvUNet",
        "arch_kwargs": {
            "n_stages": stages,
            "features_per_stage": settings["filters"],
            "conv_op": "torch.nn.Conv3d",
            "kernel_sizes": [[1, 3, 3]] + [[3, 3, 3]] * (stages - 1),
            "strides": [stride[::-1] for stride in settings["strides"]],
            "n_conv_per_stage": [convolutions] * stages,
            "n_conv_per_stage_decoder": [convolutions] * (stages - 1),
            "conv_bias": True,
            "norm_op": "torch.nn.InstanceNorm3d",
            "norm_op_kwargs": {"eps": 1e-5, "affine": True},
            "dropout_op": None,
            "dropout_op_kwargs": None,
            "nonlin": "torch.nn.LeakyReLU",
            "nonlin_kwargs": {"inplace": True},
        },
        "_kw_requires_import": ["conv_op", "norm_op", "dropout_op", "nonlin"],
    }
    configuration = {
        "data_identifier": f"nnUNetPlans_{CONFIGURATION}",
        "preprocessor_name": "DefaultPreprocessor",
        "batch_size": settings["batch_size"],
        "batch_dice": True,
        "patch_size": settings["patch_size"][::-1],
        "spacing": settings["spacing"][::-1],
        "normalization_schemes": ["ZScoreNormalization"],
        "use_mask_for_norm": [False],
        "architecture": architecture,
    }
    for what, order in {"data": 3, "seg": 1, "probabilities": 1}.items():
        options = {"is_seg": what == "seg", "order": order, "order_z": 0, "force_separate_z": None}
        configuration[f"resampling_fn_{what}"] = "resample_data_or_seg_to_shape"
        configuration[f"resampling_fn_{what}_kwargs"] = options
    return {
        "dataset_name": "Dataset001_Benchmark",
        "plans_name": "nnUNetPlans",
        "image_reader_writer": "SimpleITKIO",
        "transpose_forward": [0, 1, 2],
        "transpose_backward": [0, 1, 2],
        "label_manager": "LabelManager",
        "foreground_intensity_properties_per_channel": {"0": {}},
        "configurations": {CONFIGURATION: configuration},
    }
