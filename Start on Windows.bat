@echo off
rem Double-click this file to open printkit's studio. It only finds a Python; run.py does the rest.
setlocal
title printkit
pushd "%~dp0"
if not exist run.py goto packed

rem Each is tried, since "python" may be an old one, or only a link to the Microsoft Store.
set "fits=import sys; sys.exit(sys.version_info < (3, 11))"
set "python=py -3"
call %python% -c "%fits%" <nul >nul 2>&1
if %errorlevel% equ 0 goto found
set "python=python"
call %python% -c "%fits%" <nul >nul 2>&1
if %errorlevel% equ 0 goto found

echo printkit needs Python 3.11 or newer, a free program, and did not find it.
echo Install it from https://www.python.org/downloads/ and then double-click this file again.
goto failed

:packed
echo This file needs the rest of printkit's folder beside it.
echo If it is in a ZIP, right-click the ZIP, choose "Extract All", and double-click it in the new folder.
goto failed

:found
call %python% run.py start %*
if %errorlevel% neq 0 goto failed
popd
exit /b 0

:failed
popd
pause
exit /b 1
