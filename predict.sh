#!/bin/sh
# The FLARE challenge's entry point: INPUTS/X_0000.nii.gz gives OUTPUTS/X.nii.gz.
# Usage: sh predict.sh [INPUTS [OUTPUTS]]
exec abdomri segment "${1:-/workspace/inputs}" "${2:-/workspace/outputs}"
