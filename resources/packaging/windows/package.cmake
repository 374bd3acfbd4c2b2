# Makes the installer and the zip: cmake -DBUILD=FOLDER -DVERSION=X.Y.Z -DSTRIP=TOOL -P package.cmake
cmake_minimum_required(VERSION 3.22)
find_program(MAKENSIS makensis PATHS "$ENV{ProgramFiles\(x86\)}/NSIS" REQUIRED)

set(stage ${BUILD}/stage/Guesswork)
set(name ${BUILD}/guesswork-${VERSION}-windows)
file(REMOVE_RECURSE ${BUILD}/stage)
execute_process(COMMAND ${CMAKE_COMMAND} --install ${BUILD} --component Program --prefix ${stage}
    --strip OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
# Debian's runtime libraries come with over 20 MB of symbols.
file(GLOB runtime ${stage}/lib*.dll)
execute_process(COMMAND ${STRIP} ${runtime} COMMAND_ERROR_IS_FATAL ANY)

# The uninstaller names each file, so that it removes none of the user's. Folders come last.
file(GLOB_RECURSE entries LIST_DIRECTORIES ON RELATIVE ${stage} ${stage}/*)
list(REVERSE entries)
foreach(entry IN LISTS entries)
    string(REPLACE / \\ path ${entry})
    if(IS_DIRECTORY ${stage}/${entry})
        string(APPEND removal "RMDir \"$INSTDIR\\${path}\"\n")
    else()
        string(APPEND removal "Delete \"$INSTDIR\\${path}\"\n")
    endif()
endforeach()
file(WRITE ${BUILD}/stage/removal.nsh "${removal}")

cmake_path(NATIVE_PATH BUILD native_build)
execute_process(COMMAND ${MAKENSIS} -V2 -WX -INPUTCHARSET UTF8 -DBUILD=${native_build}
    -DVERSION=${VERSION} ${CMAKE_CURRENT_LIST_DIR}/installer.nsi COMMAND_ERROR_IS_FATAL ANY)

file(COPY ${CMAKE_CURRENT_LIST_DIR}/settings DESTINATION ${stage})
execute_process(COMMAND ${CMAKE_COMMAND} -E tar cf ${name}.zip --format=zip Guesswork
    WORKING_DIRECTORY ${BUILD}/stage COMMAND_ERROR_IS_FATAL ANY)
message(STATUS "Made ${name}-setup.exe and ${name}.zip")
