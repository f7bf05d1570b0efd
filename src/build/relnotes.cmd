@echo off
rem Starts relnotes from an unpacked archive on Windows.
setlocal
set "RELNOTES_JAVA=java"
if defined JAVA_HOME set "RELNOTES_JAVA=%JAVA_HOME%\bin\java.exe"
rem Java's own failure to start would exit 1, which is the gate's status.
"%RELNOTES_JAVA%" %RELNOTES_JAVA_OPTS% --dry-run -jar "%~dp0..\lib\relnotes.jar" >nul 2>&1
if errorlevel 1 (
  echo relnotes: error: Java 17 or later does not start; install it, or check JAVA_HOME and RELNOTES_JAVA_OPTS 1>&2
  exit /b 2
)
"%RELNOTES_JAVA%" -XX:TieredStopAtLevel=1 %RELNOTES_JAVA_OPTS% -jar "%~dp0..\lib\relnotes.jar" %*
exit /b %ERRORLEVEL%
