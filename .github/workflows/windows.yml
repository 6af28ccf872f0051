name: Windows
on: [push, pull_request, workflow_dispatch]
permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v4
      - run: scripts/check-platforms windows
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: |
            build/wythoff-*-setup.exe
            build/wythoff-*-windows.zip
          if-no-files-found: error

  start:
    needs: build
    runs-on: windows-2022
    timeout-minutes: 10
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: windows
      - name: The portable program runs with only Windows' own libraries
        shell: pwsh
        run: |
          Expand-Archive wythoff-*-windows.zip -DestinationPath .
          $env:Path = "$env:SystemRoot\System32"
          Wythoff/wythoff.exe render board -o board.png
