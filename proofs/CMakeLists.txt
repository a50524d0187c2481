# Compiles each Coq file into the build folder. The target FOLDER_proofs builds one folder.
find_program(COQC coqc REQUIRED)
find_program(COQCHK coqchk REQUIRED)
find_program(COQDEP coqdep REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */*.v)
list(TRANSFORM sources APPEND o OUTPUT_VARIABLE libraries)

# Left in place, the library of a deleted file would still satisfy a Require.
file(GLOB stale RELATIVE "${CMAKE_CURRENT_BINARY_DIR}" "${CMAKE_CURRENT_BINARY_DIR}/*/*.vo")
list(REMOVE_ITEM stale ${libraries})
foreach(library IN LISTS stale)
  file(REMOVE "${CMAKE_CURRENT_BINARY_DIR}/${library}")
endforeach()

# Any edit may add a Require, so coqdep is asked again after each.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${sources})
execute_process(
  COMMAND "${COQDEP}" -Q . Proofread ${sources}
  WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
  OUTPUT_VARIABLE rules
  COMMAND_ERROR_IS_FATAL ANY)

foreach(source IN LISTS sources)
  string(REGEX MATCH "\n${source}o [^:]*:([^\n]*)" rule "\n${rules}")
  string(REGEX MATCHALL "[^ ]+\\.vo" required "${CMAKE_MATCH_1}")
  list(TRANSFORM required PREPEND "${CMAKE_CURRENT_BINARY_DIR}/")
  cmake_path(GET source PARENT_PATH folder)
  file(MAKE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/${folder}")
  # Coq 8.20 deprecates names such as `map_length`, whose successors 8.16 lacks.
  add_custom_command(
    OUTPUT "${source}o"
    COMMAND "${COQC}" -q -noglob -w -deprecated-syntactic-definition -Q . Proofread
            -o "${source}o" "${CMAKE_CURRENT_SOURCE_DIR}/${source}"
    DEPENDS "${source}" ${required}
    COMMENT "Checking proofs/${source}"
    VERBATIM)
  list(APPEND ${folder}_libraries "${CMAKE_CURRENT_BINARY_DIR}/${source}o")
endforeach()

add_custom_target(common_proofs ALL DEPENDS ${common_libraries})
foreach(chapter IN LISTS chapters)
  add_custom_target(${chapter}_proofs ALL DEPENDS ${${chapter}_libraries})
  add_dependencies(${chapter}_proofs common_proofs)
  set(${chapter}_libraries "${${chapter}_libraries}" PARENT_SCOPE)
endforeach()

# A second opinion, from a checker that runs no tactic and no plugin. It also goes over the parts of
# the standard library that the proofs require. Axioms pass it: finding them is the ledger's job.
set(modules "")
foreach(folder IN ITEMS common ${chapters})
  list(APPEND modules ${${folder}_libraries})
endforeach()
list(TRANSFORM modules REPLACE "^.*/([^/]+)/([^/]+)\\.vo$" "Proofread.\\1.\\2")
list(TRANSFORM chapters APPEND _proofs OUTPUT_VARIABLE proof_targets)
add_custom_target(coqchk COMMAND "${COQCHK}" -silent -Q . Proofread ${modules}
  COMMENT "Checking the compiled proofs again" VERBATIM)
add_dependencies(coqchk ${proof_targets})
