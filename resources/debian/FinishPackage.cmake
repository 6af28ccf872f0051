# CPack runs this on the files of the Debian package, to add what Debian's policy asks for.
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${share}/doc/wythoff/changelog "wythoff (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Release ${CPACK_PACKAGE_VERSION}.

 -- ${CPACK_PACKAGE_CONTACT}  ${now}
")
execute_process(COMMAND gzip -9n ${share}/doc/wythoff/changelog ${share}/man/man6/wythoff.6
    COMMAND_ERROR_IS_FATAL ANY)
