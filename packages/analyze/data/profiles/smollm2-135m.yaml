# Written by `ocrl analyze --calibrate` in this repository.
schema: ocrl.profile/v1
model:
  name: smollm2-135m
  checksum: 854d73535cf2084f69517cb9d9adb43c3986e2401d11458907d5d49cb080faff
version: 0.1.0
measurements:
  proofread: { verdict: inconclusive, threshold: 7.965, faulty: 36, found: 5, clean: 36, false_alarms: 0 }
