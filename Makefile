PYTHON ?= python3

.PHONY: demo run test lint

demo run test lint:
	$(PYTHON) golf.py $@
