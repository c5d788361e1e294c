"""The names in a run's folder, which the chain writes and the report reads."""

RUN_RECORD, STAGE_RECORD, LOG = "run.json", "stage.json", "train.log"
LISTS, FOUND = "datalists", "found.txt"
STUDENT, FINETUNING = "seg_small", "finetuning"
"""The two stages that end a run, and leave its model."""
VALIDATION, SCORES, SUMMARY = "validation", "scores.csv", "scores_summary.csv"
SUPERSEDED = "superseded"
