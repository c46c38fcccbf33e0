# Written by `ocrl analyze --calibrate` in this repository.
schema: ocrl.profile/v1
model:
  name: smollm2-135m
  checksum: 854d73535cf2084f69517cb9d9adb43c3986e2401d11458907d5d49cb080faff
version: 0.1.0
measurements:
  proofread: { verdict: inconclusive, threshold: 7.965, faulty: 36, found: 5, clean: 36, false_alarms: 0 }
  inspect: { verdict: fails, threshold: 0, faulty: 44, found: 2, clean: 44, false_alarms: 0 }
  inspect/check: { verdict: inconclusive, threshold: 0.561, faulty: 8, found: 1, clean: 8, false_alarms: 0 }
  inspect/failure: { verdict: fails, threshold: 1.019, faulty: 8, found: 0, clean: 8, false_alarms: 0 }
  inspect/logic: { verdict: fails, threshold: 0.993, faulty: 12, found: 0, clean: 12, false_alarms: 0 }
  inspect/security: { verdict: inconclusive, threshold: 1.031, faulty: 8, found: 0, clean: 8, false_alarms: 0 }
  inspect/state: { verdict: inconclusive, threshold: 0.45, faulty: 8, found: 1, clean: 8, false_alarms: 0 }
