# Everything that is compiled into the program, so that it needs no file beside itself.
file(GLOB style CONFIGURE_DEPENDS style.qss icons/*.svg)
qt_add_resources(wythoff_common_widgets style PREFIX / BASE ${CMAKE_CURRENT_SOURCE_DIR} FILES ${style})

file(GLOB lessons CONFIGURE_DEPENDS lessons/*.wythoff-lesson)
qt_add_resources(wythoff_classroom_lesson lessons PREFIX / BASE ${CMAKE_CURRENT_SOURCE_DIR} FILES ${lessons})

file(GLOB handout CONFIGURE_DEPENDS handout/*.js handout/*.css handout/*.html)
list(FILTER handout EXCLUDE REGEX types.js) # It holds only comments, for the type check.
qt_add_resources(wythoff_classroom_handout handout PREFIX / BASE ${CMAKE_CURRENT_SOURCE_DIR} FILES ${handout})

file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_lrelease(wythoff_common_text TS_FILES ${translations} QM_FILES_OUTPUT_VARIABLE catalogues OPTIONS -silent)
qt_add_resources(wythoff_common_text translations
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})

# Qt's own words, such as those of its buttons.
find_path(WYTHOFF_QT_TRANSLATIONS qtbase_es.qm REQUIRED NO_CMAKE_FIND_ROOT_PATH
    HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS} PATHS ${QT_HOST_PATH} ${CMAKE_SYSTEM_PREFIX_PATH}
    PATH_SUFFIXES share/qt6/translations share/qt/translations)
list(TRANSFORM translations REPLACE ".*/wythoff(_.*)\\.ts" "${WYTHOFF_QT_TRANSLATIONS}/qtbase\\1.qm")
qt_add_resources(wythoff_common_text qt_translations
    PREFIX /translations BASE ${WYTHOFF_QT_TRANSLATIONS} FILES ${translations})
