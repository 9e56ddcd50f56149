"""The experiments of Wäschle and Riezler (2012), section 4, on any tasks."""
