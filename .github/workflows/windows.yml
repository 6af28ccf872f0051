name: Windows
on: [push, pull_request, workflow_dispatch]
permissions:
  contents: read

jobs:
  build:
    runs-on: windows-2022
    timeout-minutes: 90
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - uses: actions/checkout@v4
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          update: true
      - run: scripts/package
      - name: The portable copy runs without MSYS2
        shell: pwsh
        run: build/package/Wythoff/wythoff.exe render board -o build/board.png
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: |
            build/wythoff-*-setup.exe
            build/wythoff-*-windows.zip
          if-no-files-found: error
      - run: scripts/test
