"""What Windows asks of the frozen program: every DLL that it needs, and version information."""

import re

# Part of Windows 10 itself. Visual C++'s libraries are not, though many computers have them.
WINDOWS_OWN = re.compile(
    r"(api-ms-win-.*|advapi32|authz|bcrypt|bcryptprimitives|comctl32|comdlg32|crypt32|d2d1|d3d9"
    r"|d3d11|d3d12|dnsapi|dwmapi|dwrite|dxgi|gdi32|imm32|iphlpapi|kernel32|mpr|netapi32|ntdll"
    r"|ole32|oleaut32|rpcrt4|secur32|setupapi|shell32|shlwapi|ucrtbase|user32|userenv|uxtheme"
    r"|version|winhttp|winmm|ws2_32|wtsapi32)\.dll|winspool\.drv"
)


def _imports(path):
    import pefile

    with pefile.PE(path, fast_load=True) as file:
        table = pefile.DIRECTORY_ENTRY["IMAGE_DIRECTORY_ENTRY_IMPORT"]
        file.parse_data_directories([table], import_dllnames_only=True)
        return [entry.dll.decode() for entry in getattr(file, "DIRECTORY_ENTRY_IMPORT", [])]


def missing_dlls(folder, imports=_imports):
    """PyInstaller only warns of these, and never sees those that the spec leaves out."""
    binaries = sorted(p for p in folder.rglob("*") if p.suffix.lower() in (".dll", ".exe", ".pyd"))
    present = {path.name.lower() for path in binaries}
    return [
        f"{path.name} needs {name}"
        for path in binaries
        for name in imports(path)
        if name.lower() not in present and not WINDOWS_OWN.fullmatch(name.lower())
    ]


def version_information(name, version):
    """What Explorer, Task Manager and schools' inventories read."""
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, version.split(".")), 0)
    fields = {
        "CompanyName": "Math Dice",
        "FileDescription": "Math Dice",
        "FileVersion": version,
        "OriginalFilename": f"{name}.exe",
        "ProductName": "Math Dice",
        "ProductVersion": version,
    }
    english, unicode = 0x0409, 1200
    strings = [info.StringStruct(*field) for field in fields.items()]
    return info.VSVersionInfo(
        info.FixedFileInfo(numbers, numbers),
        [
            info.StringFileInfo([info.StringTable(f"{english:04X}{unicode:04X}", strings)]),
            info.VarFileInfo([info.VarStruct("Translation", [english, unicode])]),
        ],
    )
