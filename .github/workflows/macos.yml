name: macOS
on: [push, pull_request, workflow_dispatch]
permissions:
  contents: read

jobs:
  build:
    runs-on: macos-15
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: scripts/package
      - name: The bundle starts
        run: build/package/Wythoff/Wythoff.app/Contents/MacOS/Wythoff render board -o build/board.png
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: build/wythoff-*.dmg
          if-no-files-found: error
      - run: scripts/test
