"""From a prepared volume to a judged mask, with neither torch nor MONAI, whose imports take longer than a scan."""
