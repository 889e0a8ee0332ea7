# The build step of gpuenum_generate(): makes one target's tables, and headers that put them before
# the library's.
# usage: cmake -Dfolder=DIR -Dsource=FILE -P gpuenumTables.cmake
cmake_minimum_required(VERSION 3.21...3.25)
include("${folder}/settings.cmake")

# From nothing, so that the tables have only what this SDK has.
set(tables "${folder}/tables")
file(REMOVE_RECURSE "${tables}")
file(MAKE_DIRECTORY "${tables}")

# Sorts what the compiler is given into folders, macros, and files that it reads first. The macros keep
# their order, since the last -D or -U of a name counts.
list(REMOVE_ITEM defines "")
list(TRANSFORM defines PREPEND "-D")
separate_arguments(words UNIX_COMMAND "${flags}")
foreach(option IN LISTS options)
  if(option MATCHES "^SHELL:(.*)")
    separate_arguments(option UNIX_COMMAND "${CMAKE_MATCH_1}")
  endif()
  list(APPEND words "${option}")
endforeach()
list(REMOVE_ITEM words -Xclang -Xpreprocessor)
list(TRANSFORM words REPLACE "^-Wp,(-[DU][^,]*)$" "\\1")
string(REGEX REPLACE ";(-D|-U|-I|-isystem|--?include|-imacros);" ";\\1" words ";${words}")
set(preludes "")
foreach(word IN LISTS words)
  if(word MATCHES "^-[DU].")
    list(APPEND defines "${word}")
  elseif(word MATCHES "^(-I|-isystem)(.+)")
    list(APPEND includes "${CMAKE_MATCH_2}")
  elseif(word MATCHES "^(--?include=?|-imacros)([^-].*)")
    list(APPEND preludes "${CMAKE_MATCH_2}")
  endif()
endforeach()
list(TRANSFORM precompiled REPLACE "^[<\"](.*)[>\"]$" "\\1")
list(APPEND preludes ${precompiled})
list(TRANSFORM preludes PREPEND "--include=")
list(REMOVE_ITEM includes "${tables}")

# Sets `variable` to an -I for each of the folders that exists.
function(include_options variable)
  set(options "")
  foreach(folder IN LISTS ARGN)
    if(IS_DIRECTORY "${folder}")
      list(APPEND options -I "${folder}")
    endif()
  endforeach()
  set(${variable} "${options}" PARENT_SCOPE)
endfunction()

# Runs the generator, and sets `status` and `said`. CMake reads only one rule from a depfile, so a
# second run adds its lines to `rule` after those of the first, which has the target.
function(generate)
  execute_process(COMMAND "${generator}" generate ${ARGN} -o "${tables}" --depfile "${tables}/stamp"
                          --no-history --owner "target_${prefix}"
                  OUTPUT_QUIET ERROR_VARIABLE said ERROR_STRIP_TRAILING_WHITESPACE RESULT_VARIABLE status)
  set(status "${status}" PARENT_SCOPE)
  set(said "${said}" PARENT_SCOPE)
  if(status EQUAL 0)
    file(READ "${tables}/stamp" lines)
    if(rule)
      string(REGEX MATCH " \\\\\n.*" lines "${lines}")
    endif()
    string(STRIP "${rule}${lines}" rule)
    set(rule "${rule}" PARENT_SCOPE)
  endif()
endfunction()

function(report inputs)
  if(NOT said STREQUAL "")
    message(NOTICE "${said}")
  endif()
  if(NOT status EQUAL 0)
    list(JOIN inputs ", " inputs)
    message(FATAL_ERROR "gpuenum_generate: ${generator} failed on ${inputs}")
  endif()
endfunction()

# A built-in API's profile has its own macros, and its SDK may be in one of the compiler's folders.
set(rule "")
if(NOT built_in STREQUAL "")
  include_options(folders ${includes} ${implicit})
  generate(${built_in} --no-docs ${folders})
  report("${built_in}")
endif()

# These go in one run, which gives a type to one input if several include its header.
if(NOT files STREQUAL "")
  include_options(folders ${includes})
  generate(${files} --asserts ${defines} ${folders} ${preludes})
  if(NOT status EQUAL 0 AND preludes)
    # They may be for the target's compiler alone. The assertions cover only most of what they change.
    string(JOIN " " left_out ${preludes})
    message(NOTICE "gpuenum_generate: the headers cannot be read with ${left_out}, so it tries without")
    generate(${files} --asserts ${defines} ${folders})
  endif()
  report("${files}")
endif()
file(WRITE "${folder}/depfile" "${rule}\n")

set(banner "/* Written by gpuenum_generate(); do not edit. */\n")
foreach(check IN LISTS checks)
  string(REGEX MATCH "_([0-9]+)\\.c(pp)?$" number "${check}")
  file(WRITE "${tables}/${check}" "${banner}#ifndef GPUENUM_UNCHECKED\n#define GPUENUM_INPUT_ ${CMAKE_MATCH_1}\n"
                                  "#include \"gpuenum_asserts.inc\"\n#endif\n")
endforeach()

set(manifest "${tables}/gpuenum_manifest.txt")
file(STRINGS "${manifest}" apis REGEX "^api " ENCODING UTF-8)
list(TRANSFORM apis REPLACE "^api ([^ ]+) .*" "\\1")
set(inputs ${built_in} ${files})
list(LENGTH inputs given)
list(LENGTH apis made)
if(made LESS given)
  message(FATAL_ERROR "gpuenum_generate: an input gives its API the name of a built-in input; "
                      "give it a profile with its own name")
endif()

# The target's tables have its name in their symbols, so that no order of linking can give it the
# library's, or another target's. It has its own copy of the functions that list the types.
foreach(api IN LISTS apis)
  foreach(file "${api}_status.c" "${api}_tables.c")
    if(EXISTS "${tables}/${file}")
      string(APPEND c_sources "#include \"${file}\"\n")
    endif()
  endforeach()
endforeach()
set(renames gpuenum_api_at gpuenum_api_sdk gpuenum_type_at gpuenum_type_named)
list(TRANSFORM renames REPLACE ".+" "#define \\0 \\0_of_${prefix}\n")
foreach(finder gpuenum_type_at_of_${prefix} gpuenum_type_named_of_${prefix})
  list(APPEND renames "#define ${finder}(...) GPUENUM_IN_SCOPE_(${finder}(__VA_ARGS__))\n")
endforeach()
string(JOIN "" renames ${renames})
file(WRITE "${tables}/gpuenum.h" "${banner}${renames}#include \"${headers}/gpuenum.h\"\n")
file(WRITE "${tables}/gpuenum.hpp" "${banner}#include \"gpuenum.h\"\n#include \"${headers}/gpuenum.hpp\"\n")

# Where they lie, these would include the library's gpuenum.h.
file(COPY "${headers}/gpuenum_check.h" "${headers}/gpuenum_table.h" "${sources}/registry.c"
          "${sources}/type_named.c" DESTINATION "${tables}")
file(WRITE "${source}" "${banner}${c_sources}#include \"registry.c\"\n#include \"type_named.c\"\n")
