; Installs for one user, so it needs no administrator. package.cmake gives BUILD and VERSION.

; Debian's NSIS can make a 64-bit installer, which also runs on a Wine with no 32-bit half.
!if /FileExists "${NSISDIR}\Stubs\zlib-amd64-unicode"
    Target amd64-unicode
!else
    Unicode true
!endif
Name Guesswork
OutFile "${BUILD}\guesswork-${VERSION}-windows-setup.exe"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor zlib
BrandingText "Guesswork ${VERSION}"

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Guesswork"
!define SUFFIX "Software\Classes\.guesswork"
!define KIND_NAME "Guesswork.Lesson"
!define KIND "Software\Classes\${KIND_NAME}"
!define PROGRAM "$INSTDIR\guesswork.exe"

InstallDir "$LOCALAPPDATA\Programs\Guesswork"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!include Integration.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

!define MUI_ICON "..\..\icons\guesswork.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_FINISHPAGE_NOREBOOTSUPPORT
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; It speaks the language of Windows, or else the first.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese
!insertmacro MUI_LANGUAGE TradChinese
LangString lesson ${LANG_ENGLISH} "Guesswork lesson"
LangString lesson ${LANG_SIMPCHINESE} "Guesswork 课程"
LangString lesson ${LANG_TRADCHINESE} "Guesswork 課程"
LangString running ${LANG_ENGLISH} "Guesswork is running. Close it, then try again."
LangString running ${LANG_SIMPCHINESE} "Guesswork 正在运行。请先关闭它，然后重试。"
LangString running ${LANG_TRADCHINESE} "Guesswork 正在執行。請先關閉它，然後重試。"
LangString tooOld ${LANG_ENGLISH} "Guesswork needs Windows 10 or later."
LangString tooOld ${LANG_SIMPCHINESE} "Guesswork 需要 Windows 10 或更高版本。"
LangString tooOld ${LANG_TRADCHINESE} "Guesswork 需要 Windows 10 或更新的版本。"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName Guesswork
VIAddVersionKey /LANG=0 FileDescription "Guesswork setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "Copyright 2026 The Guesswork project"

; A library that is in use cannot be opened for writing, nor replaced or removed.
!macro WaitUntilClosed
    ${DoWhile} ${FileExists} "$INSTDIR\Qt6Core.dll"
        ClearErrors
        FileOpen $0 "$INSTDIR\Qt6Core.dll" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION $(running) /SD IDCANCEL IDRETRY +2
        Abort
    ${Loop}
!macroend

Function .onInit
    ${IfNot} ${AtLeastWin10}
        MessageBox MB_ICONSTOP $(tooOld) /SD IDOK
        Abort
    ${EndIf}
FunctionEnd

Section
    !insertmacro WaitUntilClosed
    ; An earlier release in this folder may have files that this one lacks.
    ReadRegStr $0 HKCU "${ENTRY}" InstallLocation
    ${If} $0 == $INSTDIR
        ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
    ${EndIf}

    SetOutPath $INSTDIR
    File /r "${BUILD}\stage\Guesswork\*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    ; The program starts in this folder, where saved lessons belong.
    SetOutPath $DOCUMENTS
    CreateShortcut "$SMPROGRAMS\Guesswork.lnk" "${PROGRAM}"

    WriteRegStr HKCU "${SUFFIX}" "" "${KIND_NAME}"
    WriteRegStr HKCU "${KIND}" "" $(lesson)
    WriteRegStr HKCU "${KIND}\DefaultIcon" "" "${PROGRAM},0"
    WriteRegStr HKCU "${KIND}\shell\open\command" "" '"${PROGRAM}" "%1"'
    ${NotifyShell_AssocChanged}

    WriteRegStr HKCU "${ENTRY}" DisplayName Guesswork
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "${PROGRAM}"
    WriteRegStr HKCU "${ENTRY}" Publisher "The Guesswork project"
    WriteRegStr HKCU "${ENTRY}" InstallLocation $INSTDIR
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${ENTRY}" EstimatedSize $0
SectionEnd

Section Uninstall
    !insertmacro WaitUntilClosed
    !include "${BUILD}\stage\removal.nsh"
    Delete "$INSTDIR\uninstall.exe"
    RMDir $INSTDIR

    ; The rest may by now belong to a copy in another folder, or to another program.
    ReadRegStr $0 HKCU "${ENTRY}" InstallLocation
    ${IfNot} ${FileExists} "$0\guesswork.exe"
        Delete "$SMPROGRAMS\Guesswork.lnk"
        ReadRegStr $0 HKCU "${SUFFIX}" ""
        ${If} $0 == "${KIND_NAME}"
            DeleteRegValue HKCU "${SUFFIX}" ""
            DeleteRegKey /ifempty HKCU "${SUFFIX}"
        ${EndIf}
        DeleteRegKey HKCU "${KIND}"
        DeleteRegKey HKCU "${ENTRY}"
        ${NotifyShell_AssocChanged}
    ${EndIf}
SectionEnd
