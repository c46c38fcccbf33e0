dockerfiles: &dockerfiles ["{Dockerfile,Containerfile}{,.*,-*}", "*.{Dockerfile,dockerfile}"]

rules:
  - id: dropped-user
    message: { en: The container now runs as root., zh: 容器现在以 root 身份运行。 }
    reason:
      en: Whoever breaks into the program can then change all that the container holds or mounts.
      zh: 攻破该程序的人将能修改容器内及其挂载的所有内容。
    suggestion:
      { en: End the last stage with a `USER` that is not root., zh: 在最后一个阶段的末尾指定非 root 的 `USER`。 }
    paths: *dockerfiles
    needs: USER
    # With these, the entry point gives up root by itself.
    unless: { file: &drops "gosu|su-exec|setpriv" }
    cases:
      - on: removed
        regex: &unprivileged '(?m)^(?P<LINE>USER +(?:[^r0\s]|r[^o]|ro[^o]|root\w).*)'
        # No other user or stage follows it.
        require: { file: '(?m)^$LINE(?:\r?\n(?:[^UF\n].*)?)*\z' }
        # Another base image may set a user.
        unless: { added: [*drops, *unprivileged], removed: "(?m)^FROM " }
      - regex: '^USER +(?:root|0)\b'
        require: { file: '(?m)^USER +[^r0\s].*\n(?:(?:[^F\n].*)?\n)*USER +(?:root|0)\b.*(?:\n(?:[^UF\n].*)?)*\z' }
    examples:
      match:
        - Dockerfile: " FROM node:22\n-USER node\n CMD [\"node\", \"main.js\"] <--"
        - Dockerfile: " FROM node:22\n USER node\n+USER root <--\n+RUN apt-get install -y git"
      no_match:
        - Dockerfile: " FROM node:22\n-USER node\n RUN make\n+USER 1000:1000"
        - Dockerfile: " FROM node:22\n USER node\n+USER root\n+RUN apt-get install -y git\n+USER node"
        - Dockerfile: " FROM node:22\n-USER node\n+CMD gosu node main"
        - Dockerfile: " FROM node:22\n USER node\n+USER root\n CMD gosu node main"
        - Dockerfile: " FROM node:22 AS build\n-USER node\n FROM nginx"
        - Dockerfile: "-FROM node:22\n-USER node\n+FROM gcr.io/distroless/nodejs22:nonroot"

  - id: privileged-container
    message: { en: The container is privileged., zh: 该容器以特权模式运行。 }
    reason:
      en: It has every device and capability of the host, so whoever controls it controls the host.
      zh: 它拥有宿主机的全部设备和权能，控制了它就控制了宿主机。
    suggestion: { en: Grant only the capabilities and devices that it needs., zh: 只授予它所需的权能和设备。 }
    paths: ["*compose*.{yml,yaml}"]
    needs: privileged
    regex: '^ +privileged: *["'']?(?:true|yes)\b'
    examples:
      match:
        - compose.yml: "services:\n  vpn:\n    privileged: true <--"
      no_match:
        - compose.yml: "services:\n  vpn:\n    cap_add: [NET_ADMIN]"
        - compose.yml: "services:\n  vpn:\n    # privileged: true"

  - id: piped-download
    message: { en: A download is run by a shell with no check., zh: 下载的内容未经校验就交给 shell 执行。 }
    reason:
      en: The image then holds whatever the server sends that day, and a failed download does not fail the build.
      zh: 镜像的内容取决于服务器当天返回什么，而且下载失败也不会使构建失败。
    suggestion:
      { en: "Save a fixed version, verify its checksum, and then run it.", zh: 下载固定版本，校验其校验和后再运行。 }
    paths: ["{Dockerfile,Containerfile}{,.*,-*}", "*.{Dockerfile,dockerfile}", "*compose*.{yml,yaml}"]
    needs: [curl, wget]
    regex: '\b(?:curl|wget) [^|;&]*\| *(?:sudo (?:-\w+ )*)?(?:\w+=\S* )*(?:/\w+/)?(?:ba|z|da)?sh\b|sh (?:-c "\$|<)\((?:curl|wget) '
    unless: { line: '^\s*#' }
    cases:
      # The makers of these toolchains tell their users to install them so.
      - require:
          {
            line: 'https://(?:[\w.-]+\.)?(?:rustup\.rs|nodesource\.com|astral\.sh|bun\.sh|deno\.land|pnpm\.io|docker\.com)\b',
          }
        severity: info
      - severity: warning
    examples:
      match:
        - Dockerfile: "RUN curl -fsSL https://example.com/install.sh | sh"
        - Dockerfile: "RUN curl https://sh.rustup.rs -sSf | bash -s -- -y"
      no_match:
        - Dockerfile: "ADD --checksum=sha256:9f86d081… https://example.com/1.2/install.sh .\nRUN sh install.sh"
        - Dockerfile: "RUN curl -fsSL https://example.com/a.tgz | sha256sum"
        - Dockerfile: "# curl https://example.com/install.sh | sh"

  - id: malformed-dockerfile
    reason: { en: The image fails to build or lacks a step., zh: 镜像会构建失败，或缺少某个步骤。 }
    paths: *dockerfiles
    cases:
      - regex: '^\s*(?P<LINE>[^#\s].*\\) *$'
        require:
          { file: '(?m)^\s*$LINE\s*\n(?:#.*\s*\n)*(?:RUN|ENV|COPY|WORKDIR|USER|EXPOSE|ARG|LABEL|ENTRYPOINT|VOLUME) ' }
        message: &swallowed
          en: A backslash joins the next instruction to the one before it.
          zh: 反斜杠把下一条指令并入了上一条指令。
        suggestion: &unjoin { en: Remove the last backslash., zh: 删除最后一个反斜杠。 }
      - regex: "^(?P<LINE>(?:RUN|ENV|COPY|WORKDIR|USER|EXPOSE|ARG|LABEL|ENTRYPOINT|VOLUME) .*)"
        require: { file: '(?m)^[^#\n]*\\\s*\n(?:#.*\s*\n)*$LINE' }
        unless: { added: '\\\s*\n(?:#.*\s*\n)*$LINE' }
        message: *swallowed
        suggestion: *unjoin
      - regex: '^FROM +(?:--\S+ +)?(?P<IMAGE>[\w./-]+:[\w.-]+:[\w.-]*)(?:\s|$)'
        message: { en: "`$IMAGE` has two tags, so it names no image.", zh: "`$IMAGE` 含有两个标签，不是有效的镜像名。" }
        suggestion: { en: Write one tag after one colon., zh: 只在一个冒号之后写一个标签。 }
    examples:
      match:
        - Dockerfile: "RUN locale-gen en_US.UTF-8 \\ <--\nENV LANG=en_US.UTF-8"
        - Dockerfile: " RUN apt-get update \\\n-  && apt-get install -y git\n+WORKDIR /app <--"
        - Dockerfile: "RUN make && \\\n    rm -r /tmp/* \\ <--\n\nUSER app"
        - Dockerfile: "FROM node:22:alpine"
      no_match:
        - Dockerfile: "RUN locale-gen en_US.UTF-8\nENV LANG=en_US.UTF-8"
        - Dockerfile: "# RUN make \\\nRUN make all"
        - Dockerfile: "HEALTHCHECK --interval=5s \\\nCMD true"
        - Dockerfile: "FROM localhost:5000/node:22"
