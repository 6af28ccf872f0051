find_package(Qt6 REQUIRED COMPONENTS Test)
include_directories(${CMAKE_CURRENT_SOURCE_DIR})

# clang-tidy looks for its settings beside the file that it is given, and unity files are in the build folder.
configure_file(.clang-tidy .clang-tidy COPYONLY)

# Each *Test.cpp holds the class of that name, and is a test of its own in one program.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS app/*Test.cpp classroom/*Test.cpp common/*Test.cpp gallery/*Test.cpp queen/*Test.cpp
    LayeringTest.cpp ManualTest.cpp RecipesTest.cpp)
if(WIN32)
    list(FILTER sources EXCLUDE REGEX FullDiskTest) # It fills the disk by a limit that Windows lacks.
endif()
if(WIN32 OR APPLE)
    list(FILTER sources EXCLUDE REGEX DesktopColoursTest)
endif()
add_executable(Tests Main.cpp ${sources})
set_target_properties(Tests PROPERTIES AUTOMOC ON)
target_link_libraries(Tests PRIVATE wythoff_app_window Qt6::Test)
target_compile_definitions(Tests PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}" PROGRAM="$<TARGET_FILE:wythoff>")
add_dependencies(Tests wythoff)
if(NOT QT6_IS_SHARED_LIBS_BUILD)
    qt_import_plugins(Tests INCLUDE Qt6::QOffscreenIntegrationPlugin)
endif()

foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    add_test(NAME ${name} COMMAND Tests ${name})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen)
endforeach()
set_tests_properties(ContractTest StressTest GalleryStressTest ControlsStressTest PROPERTIES COST 100) # The longest start first.

set_tests_properties(PresentingScreensTest PROPERTIES WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/data
    ENVIRONMENT QT_QPA_PLATFORM=offscreen:configfile=two-screens.json)

foreach(factor 1.5 2)
    add_test(NAME PlayTestAtScale${factor} COMMAND Tests PlayTest clicksHitTheSquareThatIsDrawn playsWholeGames)
    set_tests_properties(PlayTestAtScale${factor} PROPERTIES
        ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QT_SCALE_FACTOR=${factor}")
endforeach()

if(WIN32)
    add_executable(bash support/WineBash.cpp)
    target_link_libraries(bash PRIVATE Qt6::Core)
else()
    add_library(lint_wine_bash OBJECT EXCLUDE_FROM_ALL support/WineBash.cpp) # For scripts/lint, and never built.
    target_link_libraries(lint_wine_bash PRIVATE Qt6::Core)
endif()

if(WYTHOFF_LIBCXX_BRIDGE)
    target_sources(wythoff_common_text PRIVATE support/LibcxxBridge.cpp)
endif()
add_library(lint_bridge OBJECT EXCLUDE_FROM_ALL support/LibcxxBridge.cpp) # For scripts/lint, and never built.
target_link_libraries(lint_bridge PRIVATE Qt6::Core)

if(WYTHOFF_BENCHMARKS)
    add_subdirectory(benchmarks)
endif()

# Compiled in every build, so that it cannot rot; linked only with libFuzzer.
add_library(fuzz_target OBJECT fuzz/FuzzInput.cpp)
target_link_libraries(fuzz_target PUBLIC wythoff_queen_io wythoff_gallery_model)
if(WYTHOFF_FUZZ)
    add_executable(FuzzInput)
    target_link_libraries(FuzzInput PRIVATE fuzz_target)
    target_link_options(FuzzInput PRIVATE -fsanitize=fuzzer)
endif()
