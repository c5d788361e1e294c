"""A plan's network as a MONAI user builds it."""

from typing import Any

from monai.networks.nets import DynUNet


def dynunet(settings: dict[str, Any], **options: Any) -> DynUNet:
    kind, strides = DynUNet, settings["strides"]
    if settings["name"] == "seg_big":  # stock has no third convolution
        from abdomri.segmentation.network import ThreeConvDynUNet as kind
    return kind(
        spatial_dims=3,
        in_channels=1,
        out_channels=14,
        filters=settings["filters"],
        strides=strides,
        kernel_size=[[3, 3, 1]] + [[3, 3, 3]] * (len(strides) - 1),
        upsample_kernel_size=strides[1:],
        **options,
    )
