# From the benchmark: HumanEvalFix bugs against clean commits and everyday twins.
schema: ocrl.profile/v1
model:
  name: smollm2-1.7b
  checksum: ddd09d1e05611092cf72112347f5c1d603eecb7bc650307112084ef4d27290b6
version: 0.1.0
measurements:
  proofread: { verdict: works, threshold: 4, faulty: 80, found: 40, clean: 307, false_alarms: 6 }
