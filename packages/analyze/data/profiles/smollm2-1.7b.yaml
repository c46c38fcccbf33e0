# proofread is from the benchmark (HumanEvalFix bugs against clean commits and everyday twins); the rest is from
# `ocrl analyze --calibrate`.
schema: ocrl.profile/v1
model:
  name: smollm2-1.7b
  checksum: ddd09d1e05611092cf72112347f5c1d603eecb7bc650307112084ef4d27290b6
version: 0.1.0
measurements:
  proofread: { verdict: works, threshold: 4, faulty: 80, found: 40, clean: 307, false_alarms: 6 }
  inspect: { verdict: fails, threshold: 0, faulty: 44, found: 2, clean: 44, false_alarms: 0 }
  inspect/check: { verdict: fails, threshold: 1.189, faulty: 8, found: 0, clean: 8, false_alarms: 0 }
  inspect/failure: { verdict: fails, threshold: 1.146, faulty: 8, found: 0, clean: 8, false_alarms: 0 }
  inspect/logic: { verdict: fails, threshold: 0.665, faulty: 12, found: 1, clean: 12, false_alarms: 0 }
  inspect/security: { verdict: inconclusive, threshold: 0.459, faulty: 8, found: 1, clean: 8, false_alarms: 0 }
  inspect/state: { verdict: fails, threshold: 1.189, faulty: 8, found: 0, clean: 8, false_alarms: 0 }
