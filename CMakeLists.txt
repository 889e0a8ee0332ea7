# gpuenum::gpuenum and gpuenum_generate() for add_subdirectory and FetchContent, and pip's build.
# The Makefile builds everything else, and `make install` writes the package for find_package.
cmake_minimum_required(VERSION 3.18...3.25)

# Given to project(), the version would also become that of a parent project that has none.
project(gpuenum LANGUAGES C)
file(STRINGS runtime/gpuenum.h version_line REGEX "^#define GPUENUM_VERSION ")
string(REGEX MATCH "[0-9][0-9.]*" gpuenum_VERSION "${version_line}")

# A parent project may set this to its own folder of tables, from gpuenum-gen.
if(NOT GPUENUM_GENERATED)
  set(GPUENUM_GENERATED "${CMAKE_CURRENT_SOURCE_DIR}/generated")
endif()
get_filename_component(tables "${GPUENUM_GENERATED}" ABSOLUTE BASE_DIR "${CMAKE_SOURCE_DIR}")
if(NOT EXISTS "${tables}/gpuenum_apis.h")
  message(FATAL_ERROR "GPUENUM_GENERATED: gpuenum-gen wrote no tables in ${tables}")
endif()

# For file(GLOB), to which a folder such as proj[1] would be a pattern.
string(REGEX REPLACE "[[*?]" "[\\0]" in_source "${CMAKE_CURRENT_SOURCE_DIR}")
string(REGEX REPLACE "[[*?]" "[\\0]" in_tables "${tables}")

# Users get copies of the public headers, so that one such as hash.h cannot shadow their own.
# A change to any of them runs CMake again, and so finds the sources of a new API too.
set(include "${CMAKE_CURRENT_BINARY_DIR}/include")
file(GLOB headers "${in_source}/runtime/gpuenum*.h" "${in_source}/runtime/gpuenum*.hpp"
     "${in_tables}/gpuenum_apis.h*" "${in_tables}/*_tables.h" "${in_tables}/*_tables.hpp")
file(MAKE_DIRECTORY "${include}")
foreach(header IN LISTS headers)
  configure_file("${header}" "${include}" COPYONLY)
endforeach()

# Always static: a shared library needs shared.c, and must not export the tables themselves.
file(GLOB sources "${in_source}/runtime/*.c" "${in_tables}/*_status.c" "${in_tables}/*_tables.c")
list(FILTER sources EXCLUDE REGEX "/runtime/shared\\.c$")
add_library(gpuenum STATIC ${sources})
add_library(gpuenum::gpuenum ALIAS gpuenum)
target_compile_features(gpuenum PRIVATE c_std_99)
target_include_directories(gpuenum PRIVATE runtime "${tables}" generated
                           INTERFACE "$<BUILD_INTERFACE:${include}>")
set_target_properties(gpuenum PROPERTIES
  VERSION "${gpuenum_VERSION}" POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)

option(GPUENUM_VENDOR_DOCS "Build in the vendors' comments, which may not be passed on" OFF)
if(GPUENUM_VENDOR_DOCS)
  target_compile_definitions(gpuenum PRIVATE GPUENUM_VENDOR_DOCS)
endif()

# A section for each table lets the linker drop those that a program does not use.
if(MSVC)
  target_compile_options(gpuenum PRIVATE /Gy /Gw)
elseif(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
  target_compile_options(gpuenum PRIVATE -ffunction-sections -fdata-sections -fno-jump-tables)
  if(APPLE)
    target_link_options(gpuenum INTERFACE "$<HOST_LINK:LINKER:-dead_strip>")
  elseif(NOT CMAKE_C_SIMULATE_ID STREQUAL "MSVC")
    target_link_options(gpuenum INTERFACE "$<HOST_LINK:LINKER:--gc-sections>")
  endif()
endif()

include(packaging/cmake/gpuenumGenerate.cmake)
_gpuenum_locate("${include}" "${CMAKE_CURRENT_SOURCE_DIR}/runtime" "${CMAKE_CURRENT_SOURCE_DIR}/build")

if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
  file(GLOB_RECURSE command_sources "${in_source}/cli/*.c")
  add_executable(gpuenum-command ${command_sources})
  target_compile_features(gpuenum-command PRIVATE c_std_99)
  target_include_directories(gpuenum-command PRIVATE cli runtime "${tables}" generated)
  target_link_libraries(gpuenum-command PRIVATE gpuenum ${CMAKE_DL_LIBS})
  set_target_properties(gpuenum-command PROPERTIES OUTPUT_NAME gpuenum)

  # The manifest makes arguments and paths UTF-8, and the C library's object expands *.log.
  if(WIN32)
    target_sources(gpuenum-command PRIVATE packaging/windows/gpuenum.rc)
    target_include_directories(gpuenum-command PRIVATE packaging/windows)
  endif()
  if(MINGW)
    execute_process(COMMAND "${CMAKE_C_COMPILER}" -print-file-name=CRT_glob.o
                    OUTPUT_VARIABLE expander OUTPUT_STRIP_TRAILING_WHITESPACE)
    target_link_libraries(gpuenum-command PRIVATE "${expander}")
  elseif(MSVC)
    target_link_options(gpuenum-command PRIVATE setargv.obj /MANIFEST:NO)
    # C11 selects the standard preprocessor.
    set_target_properties(gpuenum gpuenum-command PROPERTIES C_STANDARD 11 COMPILE_FLAGS /utf-8
      COMPILE_DEFINITIONS "_CRT_SECURE_NO_WARNINGS;_CRT_NONSTDC_NO_WARNINGS")
    if(SKBUILD) # so that a wheel needs no DLL of Visual Studio's
      set_target_properties(gpuenum gpuenum-command PROPERTIES MSVC_RUNTIME_LIBRARY MultiThreaded)
    endif()
  endif()

  # For pip; see pyproject.toml. A wheel is passed on, so it never holds the vendors' comments.
  if(SKBUILD)
    target_compile_definitions(gpuenum PRIVATE GPUENUM_WITHOUT_DOCS_)
    if(GPUENUM_CARRIED) # so that lib/ is beside it in the wheel too
      install(TARGETS gpuenum-command DESTINATION "${SKBUILD_DATA_DIR}/bin")
    else()
      install(TARGETS gpuenum-command DESTINATION "${SKBUILD_SCRIPTS_DIR}")
    endif()
    # What a vendored copy is made from.
    install(FILES LICENSE DESTINATION "${SKBUILD_DATA_DIR}/share/gpuenum")
    install(DIRECTORY runtime generated DESTINATION "${SKBUILD_DATA_DIR}/share/gpuenum" FILES_MATCHING
            REGEX "\\.(c|h|hpp|json)$|/gpuenum_(manifest\\.txt|notes\\.def)$" REGEX "_docs\\.[^/]*$" EXCLUDE)
    if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
      # For libarchive: a wheel's own copy, or that of a conda environment.
      set_target_properties(gpuenum-command PROPERTIES INSTALL_RPATH "$ORIGIN/../lib/gpuenum;$ORIGIN/../lib")
      include(packaging/wheel/generator.cmake)
    endif()
  endif()
else()
  include(packaging/bundle.cmake)
endif()
