appId: app.throughline.desktop
productName: Throughline
artifactName: ${productName}-${version}-${os}-${arch}.${ext}
icon: resources/icon.png
directories:
  output: release
# The build has bundled every dependency.
files:
  - out/{main,preload,renderer}/**
  - LICENSE
  - '!node_modules/**'
npmRebuild: false
electronLanguages: [en-US, en-GB, en, en_GB]
publish: null

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # There are no cookies, and on macOS this would ask for the keychain at the first launch.
  enableCookieEncryption: false
  resetAdHocDarwinSignature: true

linux:
  target: [AppImage, tar.gz]
  category: Office
  executableName: throughline-app
mac:
  target:
    - target: dmg
      arch: [arm64, x64]
  category: public.app-category.productivity
  darkModeSupport: true
  extendInfo:
    # Lets a folder be dropped on the Dock icon.
    CFBundleDocumentTypes:
      - CFBundleTypeName: Folder
        CFBundleTypeRole: Viewer
        LSHandlerRank: None
        LSItemContentTypes: [public.folder]
win:
  target: nsis
