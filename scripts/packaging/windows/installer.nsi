; Installs for the current user alone, and so needs no administrator.
; scripts/bundles/windows.py defines the names in capitals.

; Debian's NSIS can make a 64-bit installer, which also runs where nothing 32-bit does.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Target x86-unicode
!endif
!ifdef UNCOMPRESSED
  SetCompress off
!else
  SetCompressor /SOLID lzma
!endif
RequestExecutionLevel user
ManifestDPIAware true

!include LogicLib.nsh
!include MUI2.nsh

!define CLASSES "Software\Classes"
!define RECORD "Gomoku.Record"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Gomoku"

Name "$(Game)"
OutFile "${INSTALLER}"
InstallDir "$LOCALAPPDATA\Programs\Gomoku"
InstallDirRegKey HKCU "${LISTING}" InstallLocation
BrandingText "Gomoku ${VERSION}"

!define MUI_ICON gomoku.ico
!define MUI_UNICON gomoku.ico
!define MUI_FINISHPAGE_RUN "$INSTDIR\gomoku.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(GamesStay)"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Windows' own language chooses, and the first is for all others.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese
!define ENGLISH_NAME "Gomoku"
!define CHINESE_NAME "五子棋"
LangString Game ${LANG_ENGLISH} "${ENGLISH_NAME}"
LangString Game ${LANG_SIMPCHINESE} "${CHINESE_NAME}"
LangString Record ${LANG_ENGLISH} "Gomoku game record"
LangString Record ${LANG_SIMPCHINESE} "五子棋棋谱"
LangString Running ${LANG_ENGLISH} "Gomoku is running. Close it, then click Retry."
LangString Running ${LANG_SIMPCHINESE} "五子棋正在运行。请先关闭，再点击“重试”。"
LangString GamesStay ${LANG_ENGLISH} "Gomoku will be removed. Your games and settings stay."
LangString GamesStay ${LANG_SIMPCHINESE} "即将卸载五子棋。你的棋谱和设置会保留。"

VIProductVersion "${NUMERIC_VERSION}"
VIAddVersionKey /LANG=0 ProductName "Gomoku"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "Gomoku installer"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "MIT or Apache-2.0"

; A running program cannot be opened for writing, nor replaced.
!macro WaitUntilClosed program
  ${DoWhile} ${FileExists} "$INSTDIR\${program}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${program}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDRETRY`
      Abort
    ${EndIf}
  ${Loop}
!macroend

; Lists the game under "Open with".
!macro Offer extension
  WriteRegStr HKCU "${CLASSES}\${extension}\OpenWithProgids" "${RECORD}" ""
!macroend

; Also opens such files on a double click, unless another program does: SGF is Go's format too.
!macro Associate extension
  !insertmacro Offer ${extension}
  ReadRegStr $0 HKLM "${CLASSES}\${extension}" ""
  ReadRegStr $1 HKCU "${CLASSES}\${extension}" ""
  ${If} "$0$1" == ""
    WriteRegStr HKCU "${CLASSES}\${extension}" "" "${RECORD}"
  ${EndIf}
!macroend

!macro Dissociate extension
  DeleteRegValue HKCU "${CLASSES}\${extension}\OpenWithProgids" "${RECORD}"
  DeleteRegKey /ifempty HKCU "${CLASSES}\${extension}\OpenWithProgids"
  ReadRegStr $0 HKCU "${CLASSES}\${extension}" ""
  ${If} $0 == "${RECORD}"
    DeleteRegValue HKCU "${CLASSES}\${extension}" ""
  ${EndIf}
  DeleteRegKey /ifempty HKCU "${CLASSES}\${extension}"
!macroend

!macro AnnounceAssociations
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
  !insertmacro WaitUntilClosed gomoku.exe
  !insertmacro WaitUntilClosed pbrain-gomoku.exe
  ; An earlier version knows best which files were its own.
  ReadRegStr $0 HKCU "${LISTING}" InstallLocation
  ${If} $0 == $INSTDIR
  ${AndIf} ${FileExists} "$INSTDIR\uninstall-gomoku.exe"
    ExecWait '"$INSTDIR\uninstall-gomoku.exe" /S _?=$INSTDIR'
  ${EndIf}

  SetOutPath "$INSTDIR"
  File /r "${FILES}"
  WriteUninstaller "$INSTDIR\uninstall-gomoku.exe"
  CreateShortcut "$SMPROGRAMS\$(Game).lnk" "$INSTDIR\gomoku.exe"

  WriteRegStr HKCU "${CLASSES}\${RECORD}" "" "$(Record)"
  WriteRegStr HKCU "${CLASSES}\${RECORD}\DefaultIcon" "" "$INSTDIR\gomoku.exe,0"
  WriteRegStr HKCU "${CLASSES}\${RECORD}\shell\open\command" "" '"$INSTDIR\gomoku.exe" "%1"'
  !insertmacro Associate .sgf
  !insertmacro Associate .psq
  !insertmacro Associate .rif
  ; Most .lib files are programmers' libraries, not RenLib's.
  !insertmacro Offer .lib
  !insertmacro AnnounceAssociations

  WriteRegStr HKCU "${LISTING}" DisplayName "$(Game)"
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\gomoku.exe"
  WriteRegStr HKCU "${LISTING}" Publisher "The Gomoku contributors"
  WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall-gomoku.exe"'
  WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\uninstall-gomoku.exe" /S'
  WriteRegDWORD HKCU "${LISTING}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
SectionEnd

; Games and settings are in %APPDATA%\Gomoku, which this never touches.
Section Uninstall
  !insertmacro WaitUntilClosed gomoku.exe
  !insertmacro WaitUntilClosed pbrain-gomoku.exe
  !include "${REMOVAL}"
  Delete "$INSTDIR\uninstall-gomoku.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\${ENGLISH_NAME}.lnk"
  Delete "$SMPROGRAMS\${CHINESE_NAME}.lnk"

  !insertmacro Dissociate .sgf
  !insertmacro Dissociate .psq
  !insertmacro Dissociate .rif
  !insertmacro Dissociate .lib
  DeleteRegKey HKCU "${CLASSES}\${RECORD}"
  !insertmacro AnnounceAssociations
  DeleteRegKey HKCU "${LISTING}"
SectionEnd
