file(GLOB_RECURSE sources CONFIGURE_DEPENDS app/* common/* queen/*)
add_library(wythoff_all STATIC ${sources})
target_include_directories(wythoff_all PUBLIC . queen common)
target_link_libraries(wythoff_all PUBLIC
    PkgConfig::GMP Threads::Threads wythoff_resources Qt6::Svg Qt6::Charts Qt6::Widgets Qt6::PrintSupport)
set_target_properties(wythoff_all PROPERTIES AUTOMOC ON AUTOUIC ON UNITY_BUILD OFF)
foreach(name math game solver text families io model render cli ui)
    add_library(wythoff_${name} ALIAS wythoff_all)
endforeach()

add_executable(wythoff main.cpp)
target_link_libraries(wythoff PRIVATE wythoff_all)
target_compile_definitions(wythoff PRIVATE WYTHOFF_VERSION="${PROJECT_VERSION}")
set_target_properties(wythoff PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
