; The Windows download. It asks nothing and needs no administrator: it installs for this user, and starts the app.

Unicode true
Name "partyuno"
OutFile "${OUT}"
Icon "${ICON}"
UninstallIcon "${ICON}"
BrandingText " "
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
AutoCloseWindow true
InstallDir "$LOCALAPPDATA\Programs\partyuno"

!define LISTED "Software\Microsoft\Windows\CurrentVersion\Uninstall\partyuno"

; The first is used where the computer has none of the others.
LoadLanguageFile "${NSISDIR}\Contrib\Language files\English.nlf"
LoadLanguageFile "${NSISDIR}\Contrib\Language files\Dutch.nlf"
LoadLanguageFile "${NSISDIR}\Contrib\Language files\French.nlf"
LoadLanguageFile "${NSISDIR}\Contrib\Language files\German.nlf"
LoadLanguageFile "${NSISDIR}\Contrib\Language files\Italian.nlf"
LoadLanguageFile "${NSISDIR}\Contrib\Language files\Japanese.nlf"
LoadLanguageFile "${NSISDIR}\Contrib\Language files\Polish.nlf"
LoadLanguageFile "${NSISDIR}\Contrib\Language files\PortugueseBR.nlf"
LoadLanguageFile "${NSISDIR}\Contrib\Language files\SimpChinese.nlf"
LoadLanguageFile "${NSISDIR}\Contrib\Language files\Spanish.nlf"

Page instfiles
UninstPage uninstConfirm
UninstPage instfiles

; Windows lets nobody write to a program while it runs.
!macro IfRunning LABEL
  IfFileExists "$INSTDIR\partyuno.exe" 0 +5
  ClearErrors
  FileOpen $0 "$INSTDIR\partyuno.exe" a
  IfErrors ${LABEL}
  FileClose $0
!macroend

Section
  ; People double-click the download again to play again. That must not pull the files from under a party.
  !insertmacro IfRunning start
  RMDir /r "$INSTDIR\_internal"
  SetOutPath "$INSTDIR"
  File /r "${APP}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\partyuno.lnk" "$INSTDIR\partyuno.exe"
  CreateShortcut "$DESKTOP\partyuno.lnk" "$INSTDIR\partyuno.exe"
  WriteRegStr HKCU "${LISTED}" DisplayName "partyuno"
  WriteRegStr HKCU "${LISTED}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTED}" DisplayIcon "$INSTDIR\partyuno.exe"
  WriteRegStr HKCU "${LISTED}" UninstallString '"$INSTDIR\uninstall.exe"'
start:
  IfSilent +2
  Exec '"$INSTDIR\partyuno.exe"'
SectionEnd

; Parties are in another folder, and stay.
Section Uninstall
  !insertmacro IfRunning running
  RMDir /r "$INSTDIR\_internal"
  Delete "$INSTDIR\partyuno.exe"
  Delete "$INSTDIR\LICENSES.txt"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\partyuno.lnk"
  Delete "$DESKTOP\partyuno.lnk"
  DeleteRegKey HKCU "${LISTED}"
  Return
running:
  Abort "$(^CantWrite)$INSTDIR\partyuno.exe"
SectionEnd
