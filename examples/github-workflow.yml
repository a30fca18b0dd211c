# Save as .github/workflows/proofs.yml, in a repository that keeps its lemmas in proofs/.
name: Proofs

on: [push, pull_request]

permissions:
  contents: read

jobs:
  verify:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    env:
      # Fill in the repository that you cloned qifproof from, and the commit that you use.
      QIFPROOF: git+https://github.com/OWNER/qifproof@COMMIT
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - run: pip install "$QIFPROOF"
      - run: qifproof verify proofs --strict
