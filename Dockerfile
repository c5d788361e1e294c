# The FLARE challenge's container, with the model in bundles/seg_small. docs/segmenting.md has the commands.
FROM python:3.14-slim AS source
COPY pyproject.toml constraints.txt requirements-segment.txt README.md LICENSE /opt/abdomri/
COPY custom /opt/abdomri/custom
COPY bundles /opt/abdomri/bundles
WORKDIR /workspace
COPY predict.sh .
RUN mkdir inputs outputs
CMD ["sh", "predict.sh"]

# --target full: with PyTorch, for a GPU, or a model that has no OpenVINO form.
FROM source AS full
RUN pip install --no-cache-dir --constraint /opt/abdomri/constraints.txt /opt/abdomri

# The default: segments on a CPU.
FROM source AS segment
RUN pip install --no-cache-dir --no-deps -r /opt/abdomri/requirements-segment.txt /opt/abdomri
