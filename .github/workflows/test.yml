name: test

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: pwsh

env:
  POWERSHELL_TELEMETRY_OPTOUT: "1"

jobs:
  windows:
    name: Windows, with Microsoft's DiskSpd
    runs-on: windows-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Build
        run: ./build.ps1 build
      - name: Install DiskSpd and the optional modules
        run: |
          Import-Module ./SsdBench.psd1
          Install-SsdDependency -ErrorAction Stop | Format-Table
      - name: Test
        run: ./build.ps1 test

  vhdx:
    name: Windows, a matrix on a VHDX
    runs-on: windows-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Build, and restore Pester
        run: ./build.ps1 test Style
      - name: Install DiskSpd
        run: |
          Import-Module ./SsdBench.psd1
          Install-SsdDependency -SkipModule -ErrorAction Stop | Format-Table
      - name: Run the tests tagged Vhdx, none of which may skip
        run: |
          Import-Module ./.tools/Pester/Pester.psd1, ./SsdBench.psd1
          $result = Invoke-Pester -Path ./Tests/Windows -TagFilter Vhdx -Output Detailed -PassThru
          if ($result.Result -ne 'Passed' -or $result.SkippedCount -or -not $result.PassedCount) { exit 1 }
          exit 0

  linux:
    name: Linux, and the Windows side under Wine
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v2
      - name: Lint and test, as root for loop devices
        shell: bash
        run: sudo env "PATH=$PATH" .ci/run

  release:
    name: Attach the zip and the nupkg to the tag's release
    if: github.ref_type == 'tag'
    needs: [windows, vhdx, linux]
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      # The runner's own PowerShell may be too old to make a nupkg.
      - uses: mamba-org/setup-micromamba@v2
        with:
          environment-name: package
          create-args: powershell>=7.5
      - name: Package
        shell: bash
        run: micromamba run --name package pwsh -NoProfile -File ./build.ps1 package
      - name: Release, if the tag is v and the manifest's version
        shell: bash
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          files=("out/SsdBench-${GITHUB_REF_NAME#v}.zip" "out/SsdBench.${GITHUB_REF_NAME#v}.nupkg")
          ls "${files[@]}"
          if gh release view "$GITHUB_REF_NAME"; then
            gh release upload "$GITHUB_REF_NAME" "${files[@]}"
          else
            gh release create "$GITHUB_REF_NAME" "${files[@]}" --verify-tag --generate-notes
          fi
