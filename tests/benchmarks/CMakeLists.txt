find_package(benchmark REQUIRED)
add_executable(Benchmarks Baselines.cpp GalleryBenchmarks.cpp Main.cpp PlainValues.cpp SolverBenchmarks.cpp
    Stalls.cpp WindowBenchmarks.cpp)
set_target_properties(Benchmarks PROPERTIES UNITY_BUILD ON)
target_link_libraries(Benchmarks PRIVATE wythoff_app_window benchmark::benchmark)
target_compile_definitions(Benchmarks PRIVATE PROGRAM="$<TARGET_FILE:wythoff>")
add_dependencies(Benchmarks wythoff)
