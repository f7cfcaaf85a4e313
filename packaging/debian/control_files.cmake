# CPack runs this as it packs. Every data file is a conffile, so dpkg keeps an admin's edits.
file(GLOB_RECURSE files RELATIVE ${CPACK_NINEFOLD_DATA} ${CPACK_NINEFOLD_DATA}/*)
list(FILTER files EXCLUDE REGEX "(^|/)\\.")
list(TRANSFORM files PREPEND /etc/ninefold/)
list(JOIN files "\n" lines)
file(WRITE ${CPACK_PACKAGE_DIRECTORY}/conffiles "${lines}\n")

set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${CPACK_PACKAGE_DIRECTORY}/conffiles
    ${CMAKE_CURRENT_LIST_DIR}/postinst ${CMAKE_CURRENT_LIST_DIR}/prerm ${CMAKE_CURRENT_LIST_DIR}/postrm)
