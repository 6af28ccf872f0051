; makensis -DVERSION=1.2.3 -DFILES=FOLDER -DOUTPUT=FILE installer.nsi
; For a whole classroom, run the installer with /S: it then asks nothing.
Target amd64-unicode
Name "Wythoff"
OutFile "${OUTPUT}"
SetCompressor /SOLID lzma
RequestExecutionLevel admin
InstallDir "$PROGRAMFILES64\Wythoff"

!include MUI2.nsh
!include FileFunc.nsh
!define MUI_ICON wythoff.ico
!define MUI_UNICON wythoff.ico
; There is no page to choose a folder, because uninstalling removes the whole folder.
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Spanish
!insertmacro MUI_LANGUAGE SimpChinese
!insertmacro MUI_LANGUAGE Farsi

!define FOLDER "$PROGRAMFILES64\Wythoff"
!define WINDOWED "${FOLDER}\wythoffw.exe"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Wythoff"

!macro associate ENDING TYPE TITLE
    WriteRegStr HKLM "Software\Classes\${ENDING}" "" "${TYPE}"
    WriteRegStr HKLM "Software\Classes\${TYPE}" "" "${TITLE}"
    WriteRegStr HKLM "Software\Classes\${TYPE}\DefaultIcon" "" '"${WINDOWED}",0'
    WriteRegStr HKLM "Software\Classes\${TYPE}\shell\open\command" "" '"${WINDOWED}" "%1"'
!macroend

!macro dissociate ENDING TYPE
    DeleteRegKey HKLM "Software\Classes\${ENDING}"
    DeleteRegKey HKLM "Software\Classes\${TYPE}"
!macroend

Section
    SetShellVarContext all
    SetOutPath "${FOLDER}"
    File /r "${FILES}\*"
    WriteUninstaller "${FOLDER}\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Wythoff.lnk" "${WINDOWED}"
    !insertmacro associate .wythoff Wythoff.Game "Wythoff game"
    !insertmacro associate .wythoff-lesson Wythoff.Lesson "Wythoff lesson"
    ${RefreshShellIcons}
    WriteRegStr HKLM "${UNINSTALL_KEY}" DisplayName "Wythoff"
    WriteRegStr HKLM "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKLM "${UNINSTALL_KEY}" DisplayIcon "${WINDOWED}"
    WriteRegStr HKLM "${UNINSTALL_KEY}" UninstallString '"${FOLDER}\uninstall.exe"'
SectionEnd

Section Uninstall
    SetShellVarContext all
    Delete "$SMPROGRAMS\Wythoff.lnk"
    !insertmacro dissociate .wythoff Wythoff.Game
    !insertmacro dissociate .wythoff-lesson Wythoff.Lesson
    ${RefreshShellIcons}
    DeleteRegKey HKLM "${UNINSTALL_KEY}"
    RMDir /r "${FOLDER}"
SectionEnd
