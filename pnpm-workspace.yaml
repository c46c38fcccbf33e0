packages:
  - packages/*

# Every native dependency ships prebuilt; node-llama-cpp's install script would compile from source.
ignoreScripts: true

# The checkout runs on the CPU or Metal. These GPU backends add 670 MB; an installed package has them.
ignoredOptionalDependencies:
  - "@node-llama-cpp/*-cuda*"
  - "@node-llama-cpp/*-vulkan"
