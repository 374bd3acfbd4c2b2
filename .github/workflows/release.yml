# Makes the three packages. A tag such as v1.2.0 also puts them in a draft release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  # Each release of Qt is built with one MinGW and one Emscripten; change the three together.
  QT: 6.9.3
  MINGW: mingw1310
  EMSCRIPTEN: 3.1.70
  LIBRARIES: boost-container boost-math boost-multiprecision libcsv libxlsxwriter libzip[core]

jobs:
  debian:
    # A .deb uses the Qt of the system that it is for.
    runs-on: ubuntu-24.04
    container:
      image: debian:12
      # The tests of confinement make namespaces, which Docker otherwise forbids.
      options: --privileged
    steps:
      - uses: actions/checkout@v4
      - name: Test and pack
        run: |
          apt-get update
          apt-get install -y --no-install-recommends dpkg-dev file
          ./run test
          cd build && cpack -G DEB
      - uses: actions/upload-artifact@v4
        with:
          name: package-debian
          path: build/*.deb
          if-no-files-found: error
      - name: Gather the fonts and notices that the Windows packages carry
        run: |
          apt-get install -y --no-install-recommends gcc-mingw-w64-base mingw-w64-common
          cd /usr/share
          tar --create --dereference --file "$GITHUB_WORKSPACE/share.tar" \
            common-licenses doc/*/copyright fonts
      - uses: actions/upload-artifact@v4
        with:
          name: share
          path: share.tar
          retention-days: 1

  windows:
    needs: debian
    runs-on: windows-2022
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: share
      - uses: jurplel/install-qt-action@v4
        with:
          version: ${{ env.QT }}
          arch: win64_mingw
          modules: qtcharts qthttpserver qtwebsockets
          tools: tools_${{ env.MINGW }}
      - name: Get the libraries
        run: |
          PATH=$(cygpath "$IQTA_TOOLS")/${MINGW}_64/bin:$PATH
          read -ra ports <<<"$LIBRARIES"
          vcpkg install --triplet x64-mingw-static --x-install-root=vcpkg "${ports[@]}" \
            nayuki-qr-code-generator
          mkdir share && tar --extract --file share.tar --directory share
      - name: Pack
        run: |
          PATH=$(cygpath "$IQTA_TOOLS")/${MINGW}_64/bin:$PATH
          here=$(cygpath --mixed "$PWD")
          "$QT_ROOT_DIR/bin/qt-cmake.bat" -B build-windows -G Ninja -DCMAKE_CXX_COMPILER=g++ \
            -DGUESSWORK_LIBRARIES="$here/vcpkg/x64-mingw-static" -DGUESSWORK_SHARE="$here/share"
          cmake --build build-windows --target package
      - name: Try the packages
        run: python tests/cross/windows_test.py build-windows
      - uses: actions/upload-artifact@v4
        with:
          name: package-windows
          path: build-windows/guesswork-*-windows*
          if-no-files-found: error

  browser:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: mymindstorm/setup-emsdk@v14
        with:
          version: ${{ env.EMSCRIPTEN }}
      - uses: jurplel/install-qt-action@v4
        with:
          version: ${{ env.QT }}
          host: all_os
          target: wasm
          arch: wasm_multithread
          modules: qtcharts
          setup-python: false
      - name: Get the libraries, fonts and notices
        run: |
          sudo apt-get update
          # libcsv's port runs autoreconf.
          sudo apt-get install -y --no-install-recommends ninja-build python3-fonttools \
            autoconf autoconf-archive automake libtool \
            fonts-inter fonts-dejavu-core fonts-noto-cjk \
            libqt6core6t64 libcsv-dev libxlsxwriter-dev libzip-dev
          read -ra ports <<<"$LIBRARIES"
          # Every part of a program with threads must be compiled for them.
          EMCC_CFLAGS=-pthread \
            vcpkg install --triplet wasm32-emscripten --x-install-root=vcpkg "${ports[@]}"
      - name: Pack
        run: |
          sh "$QT_ROOT_DIR/bin/qt-cmake" -B build-browser -G Ninja -DCMAKE_BUILD_TYPE=MinSizeRel \
            -DQT_HOST_PATH="$QT_ROOT_DIR/../gcc_64" \
            -DGUESSWORK_LIBRARIES="$PWD/vcpkg/wasm32-emscripten"
          cmake --build build-browser --target package
      - uses: actions/upload-artifact@v4
        with:
          name: package-browser
          path: build-browser/guesswork-*-browser.zip
          if-no-files-found: error

  try-browser:
    # The tests compare the page with the native program, which they take from the .deb.
    needs: [debian, browser]
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: actions/download-artifact@v4
        with:
          pattern: package-{debian,browser}
          merge-multiple: true
      - name: Try the page in Chromium and Firefox
        run: |
          apt-get update
          apt-get install -y --no-install-recommends ./guesswork_*.deb chromium firefox-esr unzip \
            xvfb xauth libegl1 libgl1-mesa-dri
          unzip -q guesswork-*-browser.zip -d site
          npm ci --ignore-scripts --prefix tests/web
          for browser in chromium firefox; do
            GUESSWORK_BROWSER=$browser GUESSWORK_SITE=site GUESSWORK=/usr/bin/guesswork \
              xvfb-run -a node --test --test-concurrency=1 tests/web/browser*.test.js
          done

  release:
    if: github.ref_type == 'tag'
    needs: [debian, windows, try-browser]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: package-*
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes ./*
