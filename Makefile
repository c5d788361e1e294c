PYTHON_VERSION := $(shell cat .python-version)
PYTHON ?= python$(PYTHON_VERSION)
BIN := .venv/bin
READY := .venv/ready
NNUNET := runs/nnunet-env
LABEL := runs/label-env
LATEST := runs/latest
LOCK := runs/lock-env

.PHONY: install demo test test-slow test-label test-latest lock nnunet-env

install: $(READY)

# Creates an empty virtual environment in the directory $(1).
define create_environment
@$(PYTHON) -c '' 2>/dev/null || { \
	echo "error: $(PYTHON) was not found. Install Python $(PYTHON_VERSION) with 'uv python install $(PYTHON_VERSION)'," \
		"with 'pyenv install $(PYTHON_VERSION)' or from python.org, or run make with PYTHON=/path/to/python." >&2; \
	exit 1; }
$(PYTHON) -m venv --clear $(1)
endef

.venv/pyvenv.cfg: .python-version
	$(call create_environment,.venv)

$(READY): .venv/pyvenv.cfg pyproject.toml constraints.txt
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[test]'
	touch $@

demo: $(READY)
	$(BIN)/abdomri demo --out runs/demo

# Exports run the package on Python 3.11: ruff checks its syntax, and vermin its use of the standard library.
# Vermin would take `Tensor.long` for Python 2's `long`.
test: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/vermin --target=3.11- --violations --eval-annotations --no-tips --exclude long custom
	OMP_NUM_THREADS=1 $(BIN)/pytest --numprocesses 2 --dist loadfile --no-loadscope-reorder

test-slow: $(READY)
	$(BIN)/pytest -m slow

# Against a real MONAI Label server, in an environment of its own that has nothing of ours.
test-label: $(READY) $(LABEL)/ready
	ABDOMRI_LABEL_ENV=$(LABEL) $(BIN)/pytest -m label -s

$(LABEL)/ready: docs/label-requirements.txt
	$(call create_environment,$(LABEL))
	$(LABEL)/bin/pip install --quiet -r $<
	$(LABEL)/bin/pip install --quiet --no-deps monailabel==0.8.5 pydicom-seg==0.4.1
	touch $@

# Installs the wheel with the latest dependencies that it allows, then runs the command and a bundle.
test-latest:
	rm -rf $(LATEST)
	$(call create_environment,$(LATEST)/env)
	$(LATEST)/env/bin/pip wheel --quiet --no-deps --wheel-dir $(LATEST) .
	$(LATEST)/env/bin/pip install --quiet $(LATEST)/*.whl
	$(LATEST)/env/bin/python -I tests/check_installation.py $(SCAN)

# Pins the latest release of every dependency, for all platforms.
lock: COMPILE := $(LOCK)/bin/uv pip compile --quiet --upgrade --universal --no-header --no-annotate --python $(LOCK)
lock:
	$(call create_environment,$(LOCK))
	$(LOCK)/bin/pip install --quiet uv
	$(COMPILE) pyproject.toml --extra test --output-file constraints.txt
	$(COMPILE) --group segment --constraint constraints.txt --output-file requirements-segment.txt

# The benchmarks' nnU-Net peer, in an environment of its own.
nnunet-env: $(NNUNET)/ready

$(NNUNET)/ready:
	$(call create_environment,$(NNUNET))
	$(NNUNET)/bin/pip install --quiet --constraint constraints.txt torch nnunetv2==2.8.1
	touch $@
