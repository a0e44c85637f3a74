; The Windows installer, for Inno Setup 6.3 or later. packaging/build.py defines Version and Folder.

[Setup]
AppId=mathdice
AppName=Math Dice
AppVersion={#Version}
ArchitecturesAllowed=x64compatible
ArchitecturesInstallIn64BitMode=x64compatible
DefaultDirName={autopf}\Math Dice
DisableProgramGroupPage=yes
MinVersion=10.0.17763
PrivilegesRequired=admin
SolidCompression=yes
UninstallDisplayIcon={app}\Math Dice.exe

[InstallDelete]
; The last version's libraries only: a data folder may be beside them.
Type: filesandordirs; Name: "{app}\_internal"

[Files]
Source: "{#Folder}\*"; DestDir: "{app}"; Excludes: "\data"; Flags: recursesubdirs ignoreversion

[Icons]
Name: "{autoprograms}\Math Dice"; Filename: "{app}\Math Dice.exe"
