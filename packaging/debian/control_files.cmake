# CPack runs this as it packs. Every data file is a conffile, so dpkg keeps an admin's edits.
file(GLOB_RECURSE files RELATIVE ${CPACK_NINEFOLD_DATA} ${CPACK_NINEFOLD_DATA}/*)
list(FILTER files EXCLUDE REGEX "(^|/)\\.")
list(TRANSFORM files PREPEND /etc/ninefold/)
list(JOIN files "\n" conffiles)
file(WRITE ${CPACK_PACKAGE_DIRECTORY}/conffiles "${conffiles}\n")

set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${CPACK_PACKAGE_DIRECTORY}/conffiles)
foreach(script preinst postinst prerm postrm)
    configure_file(${CMAKE_CURRENT_LIST_DIR}/${script} ${CPACK_PACKAGE_DIRECTORY}/${script} @ONLY)
    list(APPEND CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${CPACK_PACKAGE_DIRECTORY}/${script})
endforeach()
