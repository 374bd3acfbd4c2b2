add_library(guesswork_fuzz_readers STATIC readers.cpp)
target_link_libraries(guesswork_fuzz_readers PUBLIC guesswork_app)

# See README.md. Without libFuzzer the entry point is compiled all the same, so that it cannot rot.
if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
    add_executable(guesswork_fuzz fuzzer.cpp)
    target_link_options(guesswork_fuzz PRIVATE -fsanitize=fuzzer)
else()
    add_library(guesswork_fuzz OBJECT fuzzer.cpp)
endif()
target_link_libraries(guesswork_fuzz PRIVATE guesswork_fuzz_readers)
