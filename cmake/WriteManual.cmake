# cmake -DPROGRAM=FILE -DFOLDER=FOLDER -P WriteManual.cmake
file(MAKE_DIRECTORY ${FOLDER})
foreach(form man bash zsh fish)
  execute_process(COMMAND ${PROGRAM} manual ${form} OUTPUT_FILE ${FOLDER}/${form}
                  COMMAND_ERROR_IS_FATAL ANY)
endforeach()
