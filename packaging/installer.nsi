; The Windows installer: for one user, with no administrator. installer.py compiles it and defines its ${NAMES}.
Target ${TARGET}
SetCompressor /SOLID lzma
ManifestDPIAware true
RequestExecutionLevel user

!include LogicLib.nsh
!include MUI2.nsh

!define LISTED "Software\Microsoft\Windows\CurrentVersion\Uninstall\Druzhina"
!define EXTENSION "Software\Classes\.druzhina"
!define FILE_TYPE "Druzhina.Campaign"

Name "$(Product)"
BrandingText "$(Product) ${VERSION}"
OutFile "${INSTALLER}"
InstallDir "$LOCALAPPDATA\Programs\Druzhina"
InstallDirRegKey HKCU "${LISTED}" InstallLocation

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_LANGDLL_WINDOWTITLE "Druzhina · Дружина"
!define MUI_LANGDLL_INFO "Language · Язык"
!define MUI_LANGDLL_ALLLANGUAGES
!define MUI_LANGDLL_REGISTRY_ROOT HKCU
!define MUI_LANGDLL_REGISTRY_KEY "${LISTED}"
!define MUI_LANGDLL_REGISTRY_VALUENAME InstallerLanguage
!define MUI_FINISHPAGE_RUN "$INSTDIR\druzhina.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(CampaignsStay)"

!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Russian
!insertmacro MUI_RESERVEFILE_LANGDLL

LangString Product ${LANG_ENGLISH} "Druzhina"
LangString Product ${LANG_RUSSIAN} "Дружина"
LangString Campaign ${LANG_ENGLISH} "Druzhina campaign"
LangString Campaign ${LANG_RUSSIAN} "Кампания Дружины"
LangString StillOpen ${LANG_ENGLISH} "Druzhina is running. Close it, and try again."
LangString StillOpen ${LANG_RUSSIAN} "Дружина запущена. Закройте её и повторите попытку."
LangString TooOld ${LANG_ENGLISH} "Druzhina needs 64-bit Windows 10 or newer."
LangString TooOld ${LANG_RUSSIAN} "Дружине нужна 64-разрядная Windows 10 или новее."
LangString CampaignsStay ${LANG_ENGLISH} "The app will be removed. Your campaigns and their backups stay where they are."
LangString CampaignsStay ${LANG_RUSSIAN} "Приложение будет удалено. Кампании и их резервные копии останутся на месте."

VIProductVersion "${NUMBERS}.0"
VIAddVersionKey /LANG=0 ProductName "Druzhina"
VIAddVersionKey /LANG=0 FileDescription "Druzhina installer"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright ""

; A running program cannot be opened for writing. Going on would leave half of each version.
!macro WaitUntilClosed PROGRAM
  ${DoWhile} ${FileExists} "${PROGRAM}"
    ClearErrors
    FileOpen $1 "${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $1
      ${Break}
    ${EndIf}
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDRETRY +2
    Abort
  ${Loop}
!macroend

!macro RefreshExplorer
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend

!include WinVer.nsh
!include x64.nsh

Function .onInit
  ${IfNot} ${AtLeastWin10}
  ${OrIfNot} ${RunningX64}
    MessageBox MB_OK|MB_ICONSTOP "$(TooOld)" /SD IDOK
    Abort
  ${EndIf}
  !insertmacro MUI_LANGDLL_DISPLAY
FunctionEnd

Section
  ; Only the earlier version's own uninstaller knows which files were its. With _?= it runs in place, and is waited for.
  ReadRegStr $0 HKCU "${LISTED}" InstallLocation
  ${If} $0 != ""
  ${AndIf} ${FileExists} "$0\uninstall.exe"
    !insertmacro WaitUntilClosed "$0\druzhina.exe"
    !insertmacro WaitUntilClosed "$0\druzhina-cli.exe"
    ExecWait '"$0\uninstall.exe" /S _?=$0'
    Delete "$0\uninstall.exe"
    RMDir $0
  ${EndIf}

  SetOutPath $INSTDIR
  File /r "${FOLDER}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut /NoWorkingDir "$SMPROGRAMS\$(Product).lnk" "$INSTDIR\druzhina.exe"

  WriteRegStr HKCU "${EXTENSION}" "" "${FILE_TYPE}"
  WriteRegStr HKCU "Software\Classes\${FILE_TYPE}" "" "$(Campaign)"
  WriteRegStr HKCU "Software\Classes\${FILE_TYPE}\DefaultIcon" "" "$INSTDIR\druzhina.exe,0"
  WriteRegStr HKCU "Software\Classes\${FILE_TYPE}\shell\open\command" "" '"$INSTDIR\druzhina.exe" "%1"'
  !insertmacro RefreshExplorer

  WriteRegStr HKCU "${LISTED}" DisplayName "$(Product)"
  WriteRegStr HKCU "${LISTED}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTED}" DisplayIcon "$INSTDIR\druzhina.exe,0"
  WriteRegStr HKCU "${LISTED}" InstallLocation $INSTDIR
  WriteRegStr HKCU "${LISTED}" InstallerLanguage $LANGUAGE
  WriteRegStr HKCU "${LISTED}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${LISTED}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD HKCU "${LISTED}" NoModify 1
  WriteRegDWORD HKCU "${LISTED}" NoRepair 1
SectionEnd

Function un.onInit
  !insertmacro MUI_UNGETLANGUAGE
FunctionEnd

Section Uninstall
  !insertmacro WaitUntilClosed "$INSTDIR\druzhina.exe"
  !insertmacro WaitUntilClosed "$INSTDIR\druzhina-cli.exe"
  !include "${REMOVALS}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir $INSTDIR
  Delete "$SMPROGRAMS\Druzhina.lnk"
  Delete "$SMPROGRAMS\Дружина.lnk"

  ReadRegStr $0 HKCU "${EXTENSION}" ""
  ${If} $0 == "${FILE_TYPE}"
    DeleteRegKey HKCU "${EXTENSION}"
  ${EndIf}
  DeleteRegKey HKCU "Software\Classes\${FILE_TYPE}"
  DeleteRegKey HKCU "${LISTED}"
  !insertmacro RefreshExplorer
SectionEnd
