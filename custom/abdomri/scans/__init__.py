"""Reading, writing and reshaping volumes: plain functions on arrays, with neither torch nor MONAI."""
